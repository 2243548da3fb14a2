extends SceneTree
## Prints the MSAA that the add-on leaves in a project that had 2x, and in one that had none.

const MSAA := "rendering/anti_aliasing/quality/msaa_3d"


func _initialize() -> void:
	for before: int in [Viewport.MSAA_2X, Viewport.MSAA_DISABLED]:
		ProjectSettings.set_setting(MSAA, before)
		load("res://addons/weald/plugin.gd").smooth_edges()
		print("FOUND ", ProjectSettings.get_setting(MSAA))
	quit()
