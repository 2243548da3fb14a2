@tool
extends EditorPlugin
## Has Godot's glTF importer treat Weald's files specially while the add-on is on.

const _MSAA := "rendering/anti_aliasing/quality/msaa_3d"
const _TAA := "rendering/anti_aliasing/quality/use_taa"

var _importer: WealdImporter


func _enter_tree() -> void:
	_importer = WealdImporter.new()
	GLTFDocument.register_gltf_document_extension(_importer, true)


func _exit_tree() -> void:
	GLTFDocument.unregister_gltf_document_extension(_importer)


## Files that were in the project before the add-on was turned on are imported again.
func _enable_plugin() -> void:
	smooth_edges()
	await get_tree().process_frame # by then the importer is registered
	var files := EditorInterface.get_resource_filesystem()
	var paths := _find_weald_files(files.get_filesystem())
	if not paths.is_empty():
		files.reimport_files(paths)


## Blades of grass shimmer in a project that has no antialiasing, as a new one has none.
static func smooth_edges() -> void:
	var msaa: int = ProjectSettings.get_setting(_MSAA)
	if msaa == Viewport.MSAA_DISABLED and not ProjectSettings.get_setting(_TAA):
		ProjectSettings.set_setting(_MSAA, Viewport.MSAA_4X)
		ProjectSettings.save()
		print("Weald set MSAA 3D to 4x in the project's settings.")


func _find_weald_files(folder: EditorFileSystemDirectory) -> PackedStringArray:
	var paths := PackedStringArray()
	for i: int in folder.get_file_count():
		var path := folder.get_file_path(i)
		if path.get_extension() == "glb" and WealdGlb.is_from_weald(WealdGlb.read_json(path)):
			paths.append(path)
	for i: int in folder.get_subdir_count():
		paths.append_array(_find_weald_files(folder.get_subdir(i)))
	return paths
