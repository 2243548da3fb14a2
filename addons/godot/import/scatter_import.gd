@tool
class_name WealdScatterImport
## Builds a [WealdScatterData] from one variant of a layer.

const _FAR_AWAY := 1e9
## An impostor comes in at this share of the last mesh's reach, while that one's cards dissolve.
const _IMPOSTOR_OVERLAP := 0.9
## The side of a cell is about this share of the distance to which its plants are drawn.
const _CELL_SHARE := 0.2
const _CELL_SIZES := Vector2(4.0, 64.0)
## A half float cannot hold less, and the shaders take 0 to mean that there is no number.
const LEAST_RANDOM := 1e-4
const _UNIT_SHORT := 65535.0


static func build(glb: WealdGlb, layer: Dictionary, variant: Dictionary) -> WealdScatterData:
	var data := _without_plants(glb, layer, variant)
	var traits := glb.accessor_bytes(variant.instances.traits)
	_add_cells(data, _placements(glb, layer, variant), traits)
	return data


## It has no densities if none of its materials shows in the file's region.
static func build_litter(glb: WealdGlb, layer: Dictionary, variant: Dictionary) -> WealdLitterData:
	var litter := WealdLitterData.new()
	litter.patch = _without_plants(glb, layer, variant)
	var materials: Array = WealdGlb.extras_of(glb.root_node("ground")).ground.materials
	for index: int in materials.size():
		if variant.densities.has(materials[index].name):
			litter.densities[index] = variant.densities[materials[index].name]
	return litter


static func _without_plants(
	glb: WealdGlb, layer: Dictionary, variant: Dictionary
) -> WealdScatterData:
	var data := WealdScatterData.new()
	var height: float = variant.height
	data.resource_name = variant.name
	data.size = Vector2(variant.reach, height)
	data.thinning.x = layer.get("thinsFrom", _FAR_AWAY) * height
	data.thinning.y = layer.get("goneAt", _FAR_AWAY) * height
	_add_levels(data, glb, layer, variant)
	if variant.has("collider"):
		var collider := WealdPlantMeshes.collision_shape(variant.collider)
		data.collider = collider.shape
		data.collider_transform = collider.transform
		collider.free()
	var reach := minf(data.ranges[-1].y, data.thinning.y)
	if reach >= _FAR_AWAY * height:
		reach = maxf(data.ranges[-1].x, height)
	data.cell_size = clampf(_CELL_SHARE * reach, _CELL_SIZES.x, _CELL_SIZES.y)
	return data


static func _add_levels(
	data: WealdScatterData, glb: WealdGlb, layer: Dictionary, variant: Dictionary
) -> void:
	var count: int = variant.meshes.size()
	var uniforms := {"mesh_height": data.size.y, "thinning": data.thinning}
	uniforms.widens = layer.kind == "flower"
	uniforms.grass_height = glb.wood.grass.height
	uniforms.grass_crowding = WealdGroundImport.crowding_of(glb.wood.grass)
	if glb.wood.has("water"):
		uniforms.water_level = glb.wood.water.level
	var has_impostor := WealdPlantMeshes.is_impostor(glb, variant.meshes[-1])
	# A tree gives its own, since those of a fallen one last longer than its height would have them.
	var own_ends: Array = WealdGlb.extras_of(glb.json.meshes[variant.meshes[0]]).get("lodEnds", [])
	var begin := 0.0
	for level: int in count:
		var is_last := level + 1 == count
		var end: float = (_FAR_AWAY if is_last else layer.levelEnds[level]) * data.size.y
		if level < own_ends.size():
			end = own_ends[level]
		if is_last and has_impostor:
			begin *= _IMPOSTOR_OVERLAP
		uniforms.level_range = Vector2(begin, end)
		data.ranges.append(uniforms.level_range)
		data.meshes.append(WealdPlantMeshes.build(glb, variant.meshes[level], layer, uniforms))
		begin = end
	if not layer.castsShadow:
		return
	# The level before the last casts for all that are near. An impostor casts for itself.
	var caster := maxi(count - 2, 0)
	data.shadow_reach = minf(data.ranges[caster].y, data.thinning.y)
	data.last_level_casts = has_impostor or count == 1
	if count > 1:
		uniforms.level_range = Vector2(0.0, data.shadow_reach)
		data.shadow_mesh = WealdPlantMeshes.build(glb, variant.meshes[caster], layer, uniforms)


## Where each plant stands, in the order of its traits.
static func _placements(
	glb: WealdGlb, layer: Dictionary, variant: Dictionary
) -> Array[Transform3D]:
	var placements: Array[Transform3D] = []
	var nodes: Array = glb.json.nodes
	var finest: float = variant.meshes[0]
	for index: int in nodes[int(layer.node)].children:
		if nodes[index].mesh == finest:
			placements.append(WealdGlb.transform_of(nodes[index]))
	return placements


static func _add_cells(
	data: WealdScatterData, placements: Array[Transform3D], traits: PackedByteArray
) -> void:
	# Each cell's plants, as numbers that sort by their random number and hold their index.
	var members: Dictionary[Vector2i, PackedInt64Array] = {}
	for i: int in placements.size():
		var key := data.cell_at(placements[i].origin)
		if not members.has(key):
			members[key] = PackedInt64Array()
		members[key].append(traits.decode_u16(4 * i) << 32 | i)

	for key: Vector2i in members:
		var cell := WealdScatterData.Cell.new()
		members[key].sort()
		for member: int in members[key]:
			var i := member & 0xffffffff
			var random := maxf(traits.decode_u16(4 * i) / _UNIT_SHORT, LEAST_RANDOM)
			var custom := Color(random, traits.decode_u16(4 * i + 2) / _UNIT_SHORT, 0.0, 0.0)
			cell.add(placements[i], custom)
		data.store_cell(key, cell)
