@tool
class_name WealdScatter
extends Node3D
## Draws one variant of a layer.
##
## A level that is drawn to the horizon, such as a tree's impostor, has a fixed MultiMesh for each
## tile. Every other level is one MultiMesh, filled from the cells that are within its range of the
## camera. Each plant's shader then decides exactly which level shows.

## The cells from [param first] to [param last] are about to be read.
signal about_to_fill(first: Vector2i, last: Vector2i)

## The camera may move this share of a cell before the batches are filled again.
const _SLACK := 0.25
const _HORIZON := 1e6

var _data: WealdScatterData
var _batches: Array[WealdBatch]
var _ranges: PackedVector2Array
var _reach := 0.0
var _filled_at := Vector3.INF


## [param first_tile] gives the size of the tiles, and where they start.
static func create(data: WealdScatterData, first_tile: Rect2) -> WealdScatter:
	var scatter := WealdScatter.new()
	scatter.name = data.resource_name
	scatter._data = data
	for level: int in data.meshes.size():
		var casts := data.last_level_casts and level + 1 == data.meshes.size()
		var span := data.ranges[level].min(Vector2.ONE * data.thinning.y)
		if span.y > _HORIZON:
			scatter._add_tiles(level, casts, first_tile)
		else:
			var batch := WealdBatch.create("level_%d" % level, data.meshes[level], casts)
			scatter._add_batch(batch, span)
	if data.shadow_mesh:
		var caster := WealdBatch.create("shadows", data.shadow_mesh)
		caster.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_SHADOWS_ONLY
		scatter._add_batch(caster, Vector2(0.0, data.shadow_reach))
	return scatter


## The share of its slack that the eye has used since [method fill]. Past 1, plants may be missing.
func staleness(eye: Vector3) -> float:
	return eye.distance_to(_filled_at) / (_SLACK * _data.cell_size)


## [param eye] is in the wood's space.
func fill(eye: Vector3) -> void:
	_filled_at = eye
	var slack := _SLACK * _data.cell_size
	var reach := Vector3.ONE * (_reach * _data.greatest_scale + slack)
	var filled: Array[PackedFloat32Array] = []
	var bounds: Array[AABB] = []
	filled.resize(_batches.size())
	bounds.resize(_batches.size())
	var first := _data.cell_at(eye - reach)
	var last := _data.cell_at(eye + reach)
	about_to_fill.emit(first, last)
	for cell: Array in _cells_between(first, last):
		var feet: AABB = cell[1]
		var scales: Vector2 = cell[2]
		var nearest := (eye.distance_to(eye.clamp(feet.position, feet.end)) - slack) / scales.y
		var radius := 0.5 * feet.size.length()
		var farthest := (eye.distance_to(feet.get_center()) + radius + slack) / scales.x
		for i: int in _batches.size():
			# Leaves dissolve into a level from a tenth before its range.
			if nearest < _ranges[i].y and farthest > 0.9 * _ranges[i].x:
				bounds[i] = bounds[i].merge(feet) if filled[i] else feet
				filled[i].append_array(_thinned(cell[0], nearest))
	for i: int in _batches.size():
		_batches[i].fill(filled[i], _data.grown(bounds[i]))


func _cells_between(first: Vector2i, last: Vector2i) -> Array[Array]:
	var found: Array[Array] = []
	var square := Rect2i(first, last - first + Vector2i.ONE)
	if square.get_area() > _data.cells.size():
		found.assign(_data.cells.values())
		return found
	for row: int in range(first.y, last.y + 1):
		for column: int in range(first.x, last.x + 1):
			if _data.cells.has(Vector2i(column, row)):
				found.append(_data.cells[Vector2i(column, row)])
	return found


## The first of a cell's plants: those that share_grown() in the shader may keep at this distance.
func _thinned(numbers: PackedFloat32Array, distance: float) -> PackedFloat32Array:
	const RANDOM_AT := 16
	if distance <= _data.thinning.x:
		return numbers
	var greatest_random := pow(_data.thinning.x / distance, 2.0)
	var low := 0
	var high := WealdBatch.count_in(numbers)
	while low < high:
		var middle := (low + high) >> 1
		if numbers[middle * WealdBatch.STRIDE + RANDOM_AT] <= greatest_random:
			low = middle + 1
		else:
			high = middle
	return numbers.slice(0, low * WealdBatch.STRIDE)


func _add_batch(batch: WealdBatch, span: Vector2) -> void:
	_batches.append(batch)
	_ranges.append(span)
	_reach = maxf(_reach, span.y)
	add_child(batch)


func _add_tiles(level: int, casts: bool, first_tile: Rect2) -> void:
	var filled: Dictionary[Vector2i, PackedFloat32Array] = {}
	var bounds: Dictionary[Vector2i, AABB] = {}
	for cell: Array in _data.cells.values():
		var feet: AABB = cell[1]
		var place := Vector2(feet.position.x, feet.position.z)
		var tile := Vector2i((place - first_tile.position) / first_tile.size)
		bounds[tile] = feet.merge(bounds.get(tile, feet))
		if not filled.has(tile):
			filled[tile] = PackedFloat32Array()
		filled[tile].append_array(cell[0])
	for tile: Vector2i in filled:
		var batch_name := "level_%d_x%d_z%d" % [level, tile.x, tile.y]
		var batch := WealdBatch.create(batch_name, _data.meshes[level], casts)
		batch.fill(filled[tile], _data.grown(bounds[tile]))
		add_child(batch)
