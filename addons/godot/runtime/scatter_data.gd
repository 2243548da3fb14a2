@tool
class_name WealdScatterData
extends Resource
## One variant of a layer: its levels of detail, and its plants sorted into square cells.
## Distances are metres for a plant whose scale is 1.

## The finest first.
@export var meshes: Array[Mesh]
## The distances between which each is drawn.
@export var ranges: PackedVector2Array
## Where plants start to thin out, and where the last has gone.
@export var thinning: Vector2
## How far it reaches around its foot, and its height.
@export var size: Vector2
## Casts the shadows of the plants within [member shadow_reach]; may be null.
@export var shadow_mesh: Mesh
@export var shadow_reach: float
@export var last_level_casts: bool
## Null unless it is solid.
@export var collider: Shape3D
@export var collider_transform: Transform3D
@export var cell_size: float
@export var greatest_scale: float
## For each cell that has plants, the members of a [WealdScatterData.Cell] in order.
@export_storage var cells: Dictionary[Vector2i, Array]


## The plants of one cell, while they are being gathered.
class Cell:
	## As a [WealdBatch] takes them, in the order of their random numbers.
	var numbers: PackedFloat32Array
	## Holds their feet.
	var bounds: AABB
	## The least and the greatest.
	var scales := Vector2(INF, 0.0)

	func add(placement: Transform3D, custom: Color) -> void:
		var scale := placement.basis.y.length()
		if numbers.is_empty():
			bounds.position = placement.origin
		bounds = bounds.expand(placement.origin)
		scales = Vector2(minf(scales.x, scale), maxf(scales.y, scale))
		numbers.append_array(WealdBatch.instance_numbers(placement, custom))


func cell_at(point: Vector3) -> Vector2i:
	return Vector2i(floori(point.x / cell_size), floori(point.z / cell_size))


func store_cell(key: Vector2i, cell: Cell) -> void:
	cells[key] = [cell.numbers, cell.bounds, cell.scales]
	greatest_scale = maxf(greatest_scale, cell.scales.y)


## Grows the bounds of some plants' feet to hold the plants, in any wind.
func grown(feet: AABB) -> AABB:
	const SWAY := 0.5 # of its height
	var around := (size.x + SWAY * size.y) * greatest_scale
	var bounds := feet.grow(around)
	bounds.size.y += size.y * greatest_scale
	return bounds
