@tool
class_name WealdBackdropTrees
extends RefCounted
## Stands copies of a region's trees on the woods that are painted on its backdrop, so that the
## wood does not end at the region's edge. They are scenery, and have no colliders.

const _DENSITY := 0.011 # trees per m², next to the region
const _HALVING := 500.0 # m past it, at which there are half as many, each a little larger
const _LARGEST := 1.6 # times its own size
const _REACH := 1400.0 # m past it
const _MOST_TREES := 40000
const _LEAST_HEIGHT := 6.0 # m: shrubs make no wood
const _CANDIDATES := 4 # trees of which the one that grows nearest in height is copied
const _SUNK := 0.3 # m
## Only so many of the commonest variants are copied, as each costs draw calls.
const _MOST_VARIANTS := 8

var _random := RandomNumberGenerator.new()
var _models: Array[Model]


## One of the region's trees.
class Model:
	var variant: WealdScatterData
	var placement: Transform3D


## [param variants] all have impostors. [param woods] lies on the UVs of [param land].
static func build(
	variants: Array[WealdScatterData], land: Mesh, woods: Image, region: Rect2
) -> Array[WealdScatterData]:
	var builder := WealdBackdropTrees.new()
	builder._random.seed = 1
	builder._choose_models(variants)
	if builder._models.is_empty():
		return []
	return builder._plant(builder._wooded_places(land, woods, region), region)


static func _tall_trees(variant: WealdScatterData) -> Array[Model]:
	var models: Array[Model] = []
	for cell: Array in variant.cells.values():
		var numbers: PackedFloat32Array = cell[0]
		for first: int in range(0, numbers.size(), WealdBatch.STRIDE):
			var model := Model.new()
			model.variant = variant
			model.placement = WealdBatch.transform_at(numbers, first)
			if variant.size.y * model.placement.basis.y.length() >= _LEAST_HEIGHT:
				models.append(model)
	return models


## 1 at the region's edge, and more where trees stand farther apart. It is infinite out of reach.
static func _thinning(place: Vector3, region: Rect2) -> float:
	var level := Vector2(place.x, place.z)
	var past := level.distance_to(level.clamp(region.position, region.end))
	return 1.0 + pow(past / _HALVING, 2.0) if past < _REACH else INF


## [param shares] are those of the corners of the triangle whose indices start at [param first].
static func _between(values: Variant, indices: PackedInt32Array, first: int, shares: Vector3) -> Variant:
	var edge: Variant = values[indices[first]] * shares.x + values[indices[first + 1]] * shares.y
	return edge + values[indices[first + 2]] * shares.z


func _choose_models(variants: Array[WealdScatterData]) -> void:
	var groups := variants.map(_tall_trees)
	groups.sort_custom(func(a: Array, b: Array) -> bool: return a.size() > b.size())
	for group: Array in groups.slice(0, _MOST_VARIANTS):
		_models.append_array(group)


func _wooded_places(land: Mesh, woods: Image, region: Rect2) -> PackedVector3Array:
	var arrays := land.surface_get_arrays(0)
	var points: PackedVector3Array = arrays[Mesh.ARRAY_VERTEX]
	var indices: PackedInt32Array = arrays[Mesh.ARRAY_INDEX]
	var last_texel := Vector2(woods.get_size() - Vector2i.ONE)
	var places := PackedVector3Array()
	for first: int in range(0, indices.size(), 3):
		var corner := points[indices[first]]
		var span := (points[indices[first + 1]] - corner).cross(points[indices[first + 2]] - corner)
		var count := 0.5 * span.length() * _DENSITY / _thinning(corner, region)
		for _tree: int in floori(count + _random.randf()):
			var out := sqrt(_random.randf())
			var across := _random.randf()
			var shares := Vector3(1.0 - out, out * (1.0 - across), out * across)
			var uv: Vector2 = _between(arrays[Mesh.ARRAY_TEX_UV], indices, first, shares)
			if woods.get_pixelv(Vector2i((uv * last_texel).round())).r > 0.5:
				places.append(_between(points, indices, first, shares))
	return places


## Species keep to their altitudes.
func _model_for(y: float) -> Model:
	var best: Model = null
	for _candidate: int in _CANDIDATES:
		var model := _models[_random.randi_range(0, _models.size() - 1)]
		if best == null or absf(model.placement.origin.y - y) < absf(best.placement.origin.y - y):
			best = model
	return best


func _plant(places: PackedVector3Array, region: Rect2) -> Array[WealdScatterData]:
	var kept := minf(float(_MOST_TREES) / maxi(places.size(), 1), 1.0)
	var cells: Dictionary[WealdScatterData, Dictionary] = {}
	for place: Vector3 in places:
		if _random.randf() > kept:
			continue
		var model := _model_for(place.y)
		var scale := minf(pow(_thinning(place, region), 0.25), _LARGEST)
		var turned := model.placement.basis.rotated(Vector3.UP, TAU * _random.randf())
		var own: Dictionary = cells.get_or_add(model.variant, {})
		var key := model.variant.cell_at(place)
		var cell: WealdScatterData.Cell = own.get_or_add(key, WealdScatterData.Cell.new())
		var traits := Color(_random.randf_range(WealdScatterImport.LEAST_RANDOM, 1.0), 0, 0, 0)
		cell.add(Transform3D(turned * scale, place + _SUNK * Vector3.DOWN), traits)

	var copies: Array[WealdScatterData] = []
	for variant: WealdScatterData in cells:
		copies.append(_copy_of(variant, cells[variant]))
	return copies


## It shares the variant's meshes, and has other plants.
static func _copy_of(variant: WealdScatterData, cells: Dictionary) -> WealdScatterData:
	var copy: WealdScatterData = variant.duplicate()
	copy.collider = null
	copy.cells = {}
	for key: Vector2i in cells:
		copy.store_cell(key, cells[key])
	return copy
