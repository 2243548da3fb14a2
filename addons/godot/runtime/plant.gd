@tool
class_name WealdPlant
extends Node3D
## A lone tree or prop, which moves in [WealdWind].


func _ready() -> void:
	for level: MeshInstance3D in get_node(^"levels").find_children("*", "MeshInstance3D", false, false):
		WealdShading.adopt_mesh(level.mesh)
	process_priority = WealdWood.AFTER_CAMERAS + 1


func _process(delta: float) -> void:
	WealdShading.start_frame(delta, WealdShading.camera_of(self))
