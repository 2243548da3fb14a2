extends SceneTree
## Prints the floor of a wood's mist in the world, before and after the wood is raised by 100 m.
##   godot --script mist.gd -- res://wood.glb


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
		print("FOUND ", wood.data.ground.material.get_shader_parameter(&"mist_floor"))
	quit()
