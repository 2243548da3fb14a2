@tool
class_name WealdGrass
extends Node3D
## Draws blades of grass on the patches of ground that the camera sees.
##
## The shader makes each blade from its number and its patch. A patch's blades are drawn in groups,
## and the farther it is, the fewer groups it needs and the plainer their mesh is.

const _PATCH_SIZE := 6.0 # m
const _GROUP_SIZE := 128
## The Compatibility renderer holds a group's number in a half float.
const _MOST_GROUPS := 2048
## As in grass.gdshader.
const _THINNING_POWER := 1.5
const _FADE_FROM := 0.75
## Grass that is denser than this, in blades to the square metre, thins sooner.
const _USUAL_DENSITY := 200.0
## How far each mesh is used, as a share of the distance within which every blade is drawn.
const _MESH_REACHES: Array[float] = [0.5, 1.5, INF]
## For each mesh, the rows of a stalk in seed: how far along it each is, and how wide.
const _STALKS: Array[Array] = [
	[Vector2(0, 0.3), Vector2(0.5, 0.22), Vector2(0.8, 0.18), Vector2(0.87, 1), Vector2(1, 0)],
	[Vector2(0, 0.3), Vector2(0.8, 0.55), Vector2(1, 0)],
	[Vector2(0, 0.3), Vector2(1, 0)],
]
## One triangle has less area than the blade that it stands for.
const _TRIANGLE_WIDENING := 1.35
## The tallest that a blade gets, in heights of the grass.
const _TALLEST := 3.0
## Patches that have been seen are kept until there are this many.
const _MOST_KEPT := 4096

var _ground: WealdGroundData
var _density: float
var _height: float
var _batches: Array[WealdBatch]
var _patches: Dictionary[Vector2i, Patch]
var _filled_for: Array


class Patch:
	var bounds: AABB
	## Its groups so far, as a [WealdBatch] takes them.
	var numbers: PackedFloat32Array


static func create(ground: WealdGroundData) -> WealdGrass:
	var grass := WealdGrass.new()
	grass.name = "grass"
	grass._ground = ground
	grass._density = ground.grass_material.get_shader_parameter(&"grass_density")
	grass._height = ground.grass_material.get_shader_parameter(&"grass_height")
	ground.grass_material.set_shader_parameter(&"patch_size", _PATCH_SIZE)
	ground.grass_material.set_shader_parameter(&"group_size", _GROUP_SIZE)
	for level: int in _STALKS.size():
		var mesh := _group_mesh(_STALKS[level])
		mesh.surface_set_material(0, ground.grass_material)
		grass._batches.append(WealdBatch.create("level_%d" % level, mesh))
		grass.add_child(grass._batches[-1])
	return grass


## Every blade is drawn within [param detail] metres of the camera, and some to [param reach].
func follow(camera: Camera3D, detail: float, reach: float) -> void:
	var to_wood := global_transform.affine_inverse()
	var planes := camera.get_frustum()
	if _filled_for == [to_wood, planes, detail, reach]:
		return
	_filled_for = [to_wood, planes.duplicate(), detail, reach]
	var full := detail * pow(minf(_USUAL_DENSITY / _density, 1.0), 0.5 / _THINNING_POWER)
	WealdShading.set_uniforms(_ground.grass_material, {"grass_full": full, "grass_reach": reach})
	_ground.material.set_shader_parameter(&"grass_full", minf(full, 0.25 * reach) + 0.001)
	for i: int in planes.size():
		planes[i] = to_wood * planes[i]
	if _patches.size() > _MOST_KEPT:
		_patches.clear()
	_fill(to_wood * camera.global_position, planes, full, reach)


func _fill(eye: Vector3, planes: Array[Plane], full: float, reach: float) -> void:
	var place := Vector2(eye.x, eye.z) - _ground.region.position
	var first := Vector2i(((place - Vector2.ONE * reach) / _PATCH_SIZE).floor()).maxi(0)
	var far_corner := (place + Vector2.ONE * reach).min(_ground.region.size)
	var end := Vector2i((far_corner / _PATCH_SIZE).ceil())
	var filled: Array[PackedFloat32Array] = []
	filled.resize(_batches.size())
	for row: int in range(first.y, end.y):
		for column: int in range(first.x, end.x):
			var key := Vector2i(column, row)
			var bounds := _patch(key).bounds
			var distance := eye.distance_to(eye.clamp(bounds.position, bounds.end))
			if distance < reach and _is_seen(bounds, planes):
				var level := _MESH_REACHES.bsearch(distance / full)
				filled[level].append_array(_groups(key, _group_count(distance / full)))
	for level: int in _batches.size():
		_batches[level].fill(filled[level], AABB(eye, Vector3.ZERO).grow(reach + _PATCH_SIZE))


## [param distance] is a multiple of that within which every blade is drawn.
func _group_count(distance: float) -> int:
	var share := pow(maxf(distance * _FADE_FROM, 1.0), -_THINNING_POWER)
	return mini(ceili(share * _density * _PATCH_SIZE * _PATCH_SIZE / _GROUP_SIZE), _MOST_GROUPS)


static func _is_seen(bounds: AABB, planes: Array[Plane]) -> bool:
	for plane: Plane in planes:
		if plane.is_point_over(bounds.get_support(-plane.normal)):
			return false
	return true


func _corner_of(key: Vector2i) -> Vector2:
	return _ground.region.position + Vector2(key) * _PATCH_SIZE


func _patch(key: Vector2i) -> Patch:
	const SAMPLES := 4
	if not _patches.has(key):
		var patch := Patch.new()
		for row: int in SAMPLES:
			for column: int in SAMPLES:
				var place := _corner_of(key) + Vector2(column, row) * _PATCH_SIZE / (SAMPLES - 1)
				var point := Vector3(place.x, _ground.pixel_at(_ground.heights, place).r, place.y)
				if row + column == 0:
					patch.bounds.position = point
				patch.bounds = patch.bounds.expand(point)
		patch.bounds = patch.bounds.grow(_TALLEST * _height)
		_patches[key] = patch
	return _patches[key]


## The first [param count] groups of a patch.
func _groups(key: Vector2i, count: int) -> PackedFloat32Array:
	var patch := _patches[key]
	var corner := _corner_of(key)
	var placement := Transform3D(Basis(), Vector3(corner.x, 0.0, corner.y))
	for group: int in range(WealdBatch.count_in(patch.numbers), count):
		var custom := Color(group, key.x, key.y)
		patch.numbers.append_array(WealdBatch.instance_numbers(placement, custom))
	return patch.numbers.slice(0, count * WealdBatch.STRIDE)


## Strips with two vertices to each row of [param stalk], and one at the tip.
static func _group_mesh(stalk: Array) -> ArrayMesh:
	var segments := stalk.size() - 1
	var corners := 2 * segments + 1
	var widening := _TRIANGLE_WIDENING if segments == 1 else 1.0
	var tool := SurfaceTool.new()
	tool.begin(Mesh.PRIMITIVE_TRIANGLES)
	tool.set_custom_format(0, SurfaceTool.CUSTOM_RG_FLOAT)
	tool.set_normal(Vector3.UP)
	for blade: int in _GROUP_SIZE:
		for corner: int in corners:
			var row := corner >> 1
			var side := 1.0 if corner % 2 else -1.0
			var share := float(row) / segments
			var along := share * (1.3 - 0.3 * share) # rows crowd toward the curved tip
			var half_width := (1.0 - pow(along, 3.0)) * widening
			tool.set_uv(Vector2(blade, 0.0))
			tool.set_uv2(Vector2(along, side * half_width))
			tool.set_custom(0, Color(stalk[row].x, side * stalk[row].y, 0.0))
			tool.add_vertex(Vector3.ZERO)
		for triangle: int in corners - 2:
			for i: int in 3:
				tool.add_index(blade * corners + triangle + i)
	return tool.commit()
