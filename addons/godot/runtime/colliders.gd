@tool
class_name WealdColliders
## Makes the bodies of a wood's solid plants. Each holds one tile's shapes, which need no nodes.

const _TILE_SIZE := 64.0


static func create(scatters: Array[WealdScatterData]) -> Node3D:
	var group := Node3D.new()
	group.name = "colliders"
	var bodies: Dictionary[Vector2i, StaticBody3D] = {}
	for scatter: WealdScatterData in scatters:
		if scatter.collider == null:
			continue
		for cell: Array in scatter.cells.values():
			var numbers: PackedFloat32Array = cell[0]
			for first: int in range(0, numbers.size(), WealdBatch.STRIDE):
				var placement := WealdBatch.transform_at(numbers, first)
				var in_tiles := placement.origin / _TILE_SIZE
				var tile := Vector2i(floori(in_tiles.x), floori(in_tiles.z))
				if not bodies.has(tile):
					bodies[tile] = StaticBody3D.new()
					bodies[tile].name = "plants_x%d_z%d" % [tile.x, tile.y]
					group.add_child(bodies[tile])
				_add_shape(bodies[tile], scatter.collider, placement * scatter.collider_transform)
	return group


static func _add_shape(body: StaticBody3D, shape: Shape3D, placement: Transform3D) -> void:
	var shape_owner := body.create_shape_owner(body)
	body.shape_owner_set_transform(shape_owner, placement)
	body.shape_owner_add_shape(shape_owner, shape)
