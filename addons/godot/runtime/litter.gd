@tool
class_name WealdLitter
extends RefCounted
## Places one kind of litter in the cells around the camera, by the ground's materials.

## Cells that have been seen are kept until there are this many.
const _MOST_KEPT := 2048
const _SCALES := Vector2(0.85, 1.15)
const _WEIGHTS_PER_MAP := 3
## The slope is measured this many metres to each side of a patch.
const _SLOPE_REACH := 0.3

## Draws the patches. It is the caller's to add to the tree.
var scatter: WealdScatter

var _litter: WealdLitterData
var _ground: WealdGroundData
var _patches: WealdScatterData
var _greatest_density: float
var _placed: Dictionary[Vector2i, bool]


func _init(litter: WealdLitterData, ground: WealdGroundData) -> void:
	_litter = litter
	_ground = ground
	_greatest_density = litter.densities.values().max()
	# A copy, so that the patches are never saved with the scene.
	_patches = litter.patch.duplicate()
	_patches.cells = {}
	_patches.greatest_scale = _SCALES.y
	scatter = WealdScatter.create(_patches, ground.region)
	scatter.about_to_fill.connect(_place_between)


func _place_between(first: Vector2i, last: Vector2i) -> void:
	if _placed.size() > _MOST_KEPT:
		_placed.clear()
		_patches.cells.clear()
	for row: int in range(first.y, last.y + 1):
		for column: int in range(first.x, last.x + 1):
			var key := Vector2i(column, row)
			if not _placed.has(key):
				_placed[key] = true
				_place_cell(key)


## A cell's patches come in the order of their random numbers, as a [WealdScatter] needs.
func _place_cell(key: Vector2i) -> void:
	var rng := RandomNumberGenerator.new()
	rng.seed = hash([key, _patches.resource_name])
	var side := _patches.cell_size
	var sites := floori(_greatest_density * side * side + rng.randf())
	var cell := WealdScatterData.Cell.new()
	for site: int in sites:
		var place := (Vector2(key) + Vector2(rng.randf(), rng.randf())) * side
		if _ground.region.has_point(place) and rng.randf() * _greatest_density < _density_at(place):
			var shade := 1.0 - _ground.pixel_at(_ground.open_sky, place).r
			cell.add(_placement(place, rng), Color((site + 0.5) / sites, shade, 0.0, 0.0))
	if cell.numbers:
		_patches.store_cell(key, cell)


func _density_at(place: Vector2) -> float:
	var density := 0.0
	for material: int in _litter.densities:
		@warning_ignore("integer_division")
		var map: Image = _ground.array_layers.weight_maps[material / _WEIGHTS_PER_MAP]
		var weight: float = _ground.pixel_at(map, place)[material % _WEIGHTS_PER_MAP]
		density += weight * _litter.densities[material]
	return density


func _placement(place: Vector2, rng: RandomNumberGenerator) -> Transform3D:
	var height := _ground.height_at(place)
	var up := Vector3(
		height - _ground.height_at(place + Vector2(_SLOPE_REACH, 0.0)),
		_SLOPE_REACH,
		height - _ground.height_at(place + Vector2(0.0, _SLOPE_REACH))
	)
	var tilt := Basis(Quaternion(Vector3.UP, up.normalized()))
	var turn := Basis(Vector3.UP, TAU * rng.randf()) * rng.randf_range(_SCALES.x, _SCALES.y)
	return Transform3D(tilt * turn, Vector3(place.x, height, place.y))
