@tool
class_name WealdHeightMap
extends RefCounted
## Makes a grid of the ground's heights from its triangles, for the grass to stand on.

const _SPACING := 0.5 # m
const _MOST_CELLS := 2048
## In cells. Points on a triangle's edge count as inside it, so none is missed.
const _EDGE_MARGIN := 0.001

var _size: Vector2i
var _heights: PackedFloat32Array


## The corner pixels of the result stand on the corners of [param region].
static func rasterize(meshes: Array[Mesh], region: Rect2) -> Image:
	var cells := Vector2i((region.size / _SPACING).ceil()).clampi(1, _MOST_CELLS)
	var map := WealdHeightMap.new()
	map._size = cells + Vector2i.ONE
	map._heights.resize(map._size.x * map._size.y)
	var to_cells := Transform3D().translated(-Vector3(region.position.x, 0.0, region.position.y))
	to_cells = to_cells.scaled(Vector3(cells.x / region.size.x, 1.0, cells.y / region.size.y))
	for mesh: Mesh in meshes:
		var arrays := mesh.surface_get_arrays(0)
		var points := to_cells * (arrays[Mesh.ARRAY_VERTEX] as PackedVector3Array)
		var indices: PackedInt32Array = arrays[Mesh.ARRAY_INDEX]
		for i: int in range(0, indices.size(), 3):
			map._fill_triangle(points[indices[i]], points[indices[i + 1]], points[indices[i + 2]])
	var bytes := map._heights.to_byte_array()
	return Image.create_from_data(map._size.x, map._size.y, false, Image.FORMAT_RF, bytes)


func _fill_triangle(a: Vector3, b: Vector3, c: Vector3) -> void:
	var normal := (b - a).cross(c - a)
	if is_zero_approx(normal.y):
		return
	var slope := Vector2(normal.x, normal.z) / -normal.y
	var north := minf(a.z, minf(b.z, c.z))
	var south := maxf(a.z, maxf(b.z, c.z))
	var rows := _points_within(Vector2(north, south), _size.y)
	for row: int in range(rows.x, rows.y):
		var z := clampf(row, north, south)
		var span := _widened(_widened(_widened(Vector2(INF, -INF), a, b, z), b, c, z), c, a, z)
		var at_zero := a.y + (row - a.z) * slope.y - a.x * slope.x
		var columns := _points_within(span, _size.x)
		for column: int in range(columns.x, columns.y):
			_heights[row * _size.x + column] = at_zero + column * slope.x


## The first of [param count] points that lies in a span, and the one after the last.
static func _points_within(span: Vector2, count: int) -> Vector2i:
	var points := Vector2i(ceili(span.x - _EDGE_MARGIN), floori(span.y + _EDGE_MARGIN) + 1)
	return points.clampi(0, count)


## [param span] is the least and greatest x so far. It takes in where an edge crosses [param z].
static func _widened(span: Vector2, from: Vector3, to: Vector3, z: float) -> Vector2:
	if from.z == to.z or (z - from.z) * (z - to.z) > 0.0:
		return span
	var x := remap(z, from.z, to.z, from.x, to.x)
	return Vector2(minf(span.x, x), maxf(span.y, x))
