# Prints the uniforms of each shader, which has none unless it compiles.
extends SceneTree


func _init():
	for path in ["res://bark.shader", "res://leaves.shader"]:
		var shader = load(path)
		var names = []
		for uniform in VisualServer.shader_get_param_list(shader.get_rid()):
			names.append(uniform.name)
		print("FOUND ", to_json(names))
	quit()
