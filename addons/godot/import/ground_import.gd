@tool
class_name WealdGroundImport
## Builds a [WealdGroundData] from a wood's ground and water, and adds the ground's bodies.

## Pieces are joined into squares of this many metres, for fewer draw calls.
const _BLOCK_SIZE := 256.0
## Blades with this much area on each square metre hide the ground, and shade each other.
const _CLOSED_GRASS := 0.55


## Null if the file has no ground.
static func build(glb: WealdGlb, root: Node) -> WealdGroundData:
	var ground: Dictionary = WealdGlb.extras_of(glb.root_node("ground")).get("ground", {})
	if ground.is_empty():
		return null
	var data := WealdGroundData.new()
	var edges: Array = ground.region
	data.region = Rect2(edges[0], edges[1], edges[2] - edges[0], edges[3] - edges[1])
	data.open_sky = glb.image(ground.maps.sky)
	data.open_sky.convert(Image.FORMAT_R8)
	var turf := {
		"map_region": Vector4(edges[0], edges[1], edges[2], edges[3]),
		"cover_map": glb.texture(ground.maps.cover),
		"open_sky_map": ImageTexture.create_from_image(data.open_sky),
		"grass_crowding": crowding_of(glb.wood.grass),
		"bare_crowns": glb.wood.get("bareCrowns", 0.0),
		"snow_depth": glb.wood.get("groundSnowDepth", glb.wood.get("snowDepth", 0.0)),
		"far_color_map": glb.texture(ground.maps.color),
	}
	_add_material(data, glb, ground)
	WealdShading.set_uniforms(data.material, turf)
	for block: Array in _blocks(glb.children_of("ground"), data.region.position):
		data.pieces.append(_joined(glb, block, data.material))
		var shape := CollisionShape3D.new()
		shape.shape = data.pieces[-1].create_trimesh_shape()
		WealdPlantImport.add_body(root, "ground_body", shape)
	data.heights = WealdHeightMap.rasterize(data.pieces, data.region)
	if glb.wood.grass.density > 0.0:
		data.grass_material = _grass_material(glb.wood.grass, data.heights, ground.tolerance)
		WealdShading.set_uniforms(data.grass_material, turf)
	_add_surroundings(data, glb, ground)
	return data


## From 0 to 1: how far the blades of a wood's [code]grass[/code] hide the ground.
static func crowding_of(grass: Dictionary) -> float:
	return minf(grass.density * grass.height * grass.width / _CLOSED_GRASS, 1.0)


static func _add_material(data: WealdGroundData, glb: WealdGlb, ground: Dictionary) -> void:
	var tints := PackedVector4Array()
	var means := PackedVector4Array()
	var finishes := PackedVector4Array()
	data.array_layers = {"color_maps": [], "relief_maps": [], "weight_maps": []}
	data.material = WealdShading.new_material("ground")
	for material: Dictionary in ground.materials:
		if material.turf:
			data.material.set_shader_parameter(&"turf_material", tints.size())
		tints.append(WealdGlb.vector4(material.tint, material.size))
		means.append(WealdGlb.vector4(material.mean, float(material.shuffle)))
		finishes.append(Vector4(material.roughness, material.mottle, material.crags, 0.0))
		data.array_layers.color_maps.append(glb.image(material.color))
		data.array_layers.relief_maps.append(glb.image(material.relief))
	for weights: int in ground.maps.weights:
		data.array_layers.weight_maps.append(glb.image(weights))
	WealdShading.set_uniforms(data.material, {
		"material_count": tints.size(),
		"material_tints": tints,
		"material_means": means,
		"material_finishes": finishes,
	})
	if glb.wood.has("water"):
		data.material.set_shader_parameter(&"water_level", glb.wood.water.level)
		data.material.set_shader_parameter(&"wave_height", glb.wood.water.waves)


static func _grass_material(grass: Dictionary, heights: Image, tolerance: float) -> ShaderMaterial:
	var material := WealdShading.new_material("grass")
	WealdShading.set_uniforms(material, {
		"height_map": ImageTexture.create_from_image(heights),
		"root_depth": minf(tolerance, 0.25 * grass.height),
		"grass_density": grass.density,
		"grass_height": grass.height,
		"grass_width": grass.width,
		"grass_scale": WealdGlb.vector2(grass.scale),
		"clumping": grass.clumping,
		"variety": grass.variety,
		"seed_heads": grass.seedHeads,
		"base_color": WealdGlb.vector3(grass.baseColor),
		"tip_color": WealdGlb.vector3(grass.tipColor),
	})
	return material


static func _add_surroundings(data: WealdGroundData, glb: WealdGlb, ground: Dictionary) -> void:
	var water := WealdShading.new_material("water")
	var backdrop: Dictionary = ground.get("backdrop", {})
	if ground.has("water"):
		water.set_shader_parameter(&"water_color", WealdGlb.vector3(ground.water.color))
		water.set_shader_parameter(&"depth_scale", ground.water.depthScale)
		water.set_shader_parameter(&"wave_height", glb.wood.get("water", {}).get("waves", 0.0))
		var ripples := glb.table_image(glb.wood.water.ripples, Image.FORMAT_RGBA8)
		water.set_shader_parameter(&"ripple_map", ImageTexture.create_from_image(ripples))
	if glb.children_of("water"):
		data.surroundings["water"] = _joined(glb, glb.children_of("water"), water)
	if backdrop.has("ground"):
		var stock := glb.material_of(backdrop.ground, 0)
		var land := WealdPlantMeshes.material_like(glb, stock, "backdrop")
		land.set_shader_parameter(&"snow_depth", glb.wood.get("snowDepth", 0.0))
		data.surroundings["backdrop"] = _joined(glb, [{"mesh": backdrop.ground}], land)
	if backdrop.has("water"):
		data.surroundings["backdrop_water"] = _joined(glb, [{"mesh": backdrop.water}], water)


## The nodes of the pieces that are drawn, sorted into blocks that start at [param corner].
static func _blocks(nodes: Array[Dictionary], corner: Vector2) -> Array:
	var blocks: Dictionary[Vector2i, Array] = {}
	for node: Dictionary in nodes:
		var piece: Array = WealdGlb.extras_of(node).get("piece", [])
		if piece and not node.name.ends_with("-colonly"):
			var block := Vector2i((WealdGlb.vector2(piece) - corner) / _BLOCK_SIZE)
			blocks.get_or_add(block, []).append(node)
	return blocks.values()


## One mesh in the wood's space from those of several nodes, none of which is turned.
static func _joined(glb: WealdGlb, nodes: Array, material: Material) -> ArrayMesh:
	var joined := []
	joined.resize(Mesh.ARRAY_MAX)
	var first := 0
	for node: Dictionary in nodes:
		var arrays := glb.meshes[int(node.mesh)].mesh.get_surface_arrays(0)
		var indices: PackedInt32Array = arrays[Mesh.ARRAY_INDEX].duplicate()
		for i: int in indices.size():
			indices[i] += first
		var points: PackedVector3Array = arrays[Mesh.ARRAY_VERTEX]
		var parts := {
			Mesh.ARRAY_VERTEX: WealdGlb.transform_of(node) * points,
			Mesh.ARRAY_NORMAL: arrays[Mesh.ARRAY_NORMAL],
			Mesh.ARRAY_TEX_UV: arrays[Mesh.ARRAY_TEX_UV],
			Mesh.ARRAY_TEX_UV2: arrays[Mesh.ARRAY_TEX_UV2],
			Mesh.ARRAY_INDEX: indices,
		}
		for part: int in parts:
			joined[part] = parts[part] if joined[part] == null else joined[part] + parts[part]
		first += points.size()
	var mesh := ArrayMesh.new()
	mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, joined)
	mesh.surface_set_material(0, material)
	return mesh
