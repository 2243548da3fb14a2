# An import script for Godot 4: gives Weald's trees the wind shaders beside this file, and shows
# each level of detail at its own distance.
@tool
extends EditorScenePostImport

const BARK = preload("bark.gdshader")
const LEAVES = preload("leaves.gdshader")

# The first words of a tree's materials. The rest of a wood keeps its own.
const PARTS = ["bark", "leaves", "trellis"]

# Where each level begins and ends, in heights of the tree. An end of 0 is no limit.
const RANGES = {"_LOD0": Vector2(0, 2), "_LOD1": Vector2(2, 5), "_LOD2": Vector2(5, 0)}


func _post_import(scene: Node) -> Object:
	var levels := scene.find_children("*", "MeshInstance3D", true, false)
	if scene is MeshInstance3D:
		levels.append(scene)
	for level in levels:
		var height: float = level.mesh.get_aabb().end.y
		_add_wind(level.mesh, height)
		var span: Vector2 = RANGES.get(String(level.name).right(5), Vector2.ZERO)
		level.visibility_range_begin = span.x * height
		level.visibility_range_end = span.y * height
	return scene


func _add_wind(mesh: Mesh, height: float) -> void:
	for surface in mesh.get_surface_count():
		var stock := mesh.surface_get_material(surface) as BaseMaterial3D
		if stock == null or not stock.resource_name.get_slice("_", 0) in PARTS:
			continue
		var swaying := ShaderMaterial.new()
		swaying.resource_name = stock.resource_name
		if stock.resource_name.begins_with("leaves"):
			swaying.shader = LEAVES
			swaying.set_shader_parameter("alpha_cutoff", stock.alpha_scissor_threshold)
		else:
			swaying.shader = BARK
			swaying.set_shader_parameter("normal_map", stock.normal_texture)
		swaying.set_shader_parameter("height", height)
		swaying.set_shader_parameter("tint", stock.albedo_color)
		swaying.set_shader_parameter("color_map", stock.albedo_texture)
		mesh.surface_set_material(surface, swaying)
