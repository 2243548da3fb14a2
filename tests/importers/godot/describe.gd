extends SceneTree
## Prints what each imported file named in the arguments holds, once it is in the tree.


func _initialize() -> void:
	_describe_all.call_deferred()


func _describe_all() -> void:
	for path: String in OS.get_cmdline_user_args():
		var scene: Node = load(path).instantiate()
		root.add_child(scene)
		var found := {"meshes": [], "shapes": 0, "lights": 0, "cameras": []}
		for node: Node in scene.find_children("*", "", true, false):
			if node is MeshInstance3D:
				found.meshes.append(_describe_mesh(node))
			elif node is StaticBody3D:
				found.shapes += node.get_shape_owners().size()
			elif node is Light3D:
				found.lights += 1
			elif node is Camera3D:
				found.cameras.append(node.name)
		print("FOUND ", JSON.stringify(found))
		scene.free()
	quit()


func _describe_mesh(instance: MeshInstance3D) -> Dictionary:
	var materials := []
	for surface: int in instance.mesh.get_surface_count():
		var material := instance.mesh.surface_get_material(surface)
		var is_textured: bool = material is BaseMaterial3D and material.albedo_texture != null
		materials.append({"name": material.resource_name, "isTextured": is_textured})
	return {
		"name": instance.name,
		"materials": materials,
		"range": [instance.visibility_range_begin, instance.visibility_range_end],
	}
