@tool
class_name WealdPlantImport
## Builds the scene of a lone tree or prop: a node for each level of detail, and a collider.

## The farthest that the wind moves any part of it, in its heights.
const _SWAY_MARGIN := 0.25


## The node that describes the plant, or nothing.
static func find_node(glb: WealdGlb) -> Dictionary:
	for node: Dictionary in glb.json.get("nodes", []):
		if node.has("mesh") and _describes_plant(WealdGlb.extras_of(node)):
			return node
	return {}


static func build(glb: WealdGlb, root: Node) -> void:
	var node := find_node(glb)
	var extras := WealdGlb.extras_of(node)
	var layer := extras.merged({"shading": "tree"})
	var meshes := _level_meshes(glb, node)
	var uniforms := {"mesh_height": extras.height}
	var ends: Array = extras.get("lodEnds", [])
	for level: int in meshes.size():
		var instance := MeshInstance3D.new()
		instance.name = "level_%d" % level
		instance.mesh = WealdPlantMeshes.build(glb, meshes[level], layer, uniforms)
		instance.extra_cull_margin = _SWAY_MARGIN * extras.height
		instance.visibility_range_begin = ends[level - 1] if level > 0 else 0.0
		instance.visibility_range_end = ends[level] if level + 1 < meshes.size() else 0.0
		# Ranges are measured to the middle of a node's bounds, so all the levels need the same.
		instance.custom_aabb = root.get_node("levels/level_0").get_aabb() if level > 0 else AABB()
		root.get_node("levels").add_child(instance)
		instance.owner = root
	if extras.has("collider"):
		add_body(root, "body", WealdPlantMeshes.collision_shape(extras.collider))
	root.set_script(WealdPlant)
	root.process_priority = WealdWood.AFTER_CAMERAS + 1 # a wood sets the exposure first


static func add_body(root: Node, body_name: String, shape: CollisionShape3D) -> void:
	var body := StaticBody3D.new()
	body.name = body_name
	shape.name = "shape"
	body.add_child(shape)
	root.add_child(body, true)
	body.owner = root
	shape.owner = root


## The files of Weald 0.1.0 have neither, and lack what the shaders need.
static func _describes_plant(extras: Dictionary) -> bool:
	return extras.has("level") or extras.has("shading")


## The node's mesh, and those named as its lower levels.
static func _level_meshes(glb: WealdGlb, node: Dictionary) -> Array[int]:
	var meshes: Array[int] = [int(node.mesh)]
	var stem: String = glb.json.meshes[meshes[0]].name.trim_suffix("_LOD0")
	for index: int in glb.json.meshes.size():
		if glb.json.meshes[index].name == "%s_LOD%d" % [stem, meshes.size()]:
			meshes.append(index)
	return meshes
