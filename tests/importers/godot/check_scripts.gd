extends SceneTree
## Compiles each script named in the arguments. The project's settings make warnings errors.


func _initialize() -> void:
	for path: String in OS.get_cmdline_user_args():
		var script: GDScript = load(path)
		print("FOUND ", JSON.stringify(script.can_instantiate()))
	quit()
