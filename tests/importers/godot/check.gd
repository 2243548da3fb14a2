# Waits for the editor to import the project's GLB files, prints what each holds, and quits.
tool
extends EditorPlugin


func _process(_delta):
	var files = get_editor_interface().get_resource_filesystem()
	var folder = files.get_filesystem()
	if files.is_scanning() or folder.get_file_count() == 0:
		return
	var found = {}
	for i in folder.get_file_count():
		var path = folder.get_file_path(i)
		if path.get_extension() != "glb":
			continue
		if not File.new().file_exists(path + ".import"):
			return
		found[path.get_file()] = describe(load(path).instance())
	printerr("FOUND ", to_json(found))
	OS.kill(OS.get_process_id())  # the headless editor does not end on quit()


func describe(node):
	var words = []
	if node is MeshInstance or node is StaticBody:
		words.append(node.get_class() + " " + node.name)
	if node is CollisionShape:
		words.append(node.shape.get_class())
	if node is MeshInstance:
		for surface in node.mesh.get_surface_count():
			var material = node.mesh.surface_get_material(surface)
			if material and material.albedo_texture:
				words.append(material.resource_name)
	for child in node.get_children():
		words += describe(child)
	return words
