extends SceneTree
## Prints the heights that a wood's materials are given, before and after the wood is raised by 100 m.
##   godot --script raised.gd -- res://wood.glb


func _initialize() -> void:
	_raise.call_deferred()


func _raise() -> void:
	var wood: WealdWood = load(OS.get_cmdline_user_args()[0]).instantiate()
	root.add_child(Camera3D.new())
	root.add_child(wood)
	for height: float in [0.0, 100.0]:
		wood.position.y = height
		await process_frame
		await process_frame
		var plant := wood.data.scatters[-1].meshes[0].surface_get_material(0) as ShaderMaterial
		var found := {
			"mist": wood.data.ground.material.get_shader_parameter(&"mist_floor"),
			"plants": plant.get_shader_parameter(&"wood_height"),
		}
		print("FOUND ", JSON.stringify(found))
	quit()
