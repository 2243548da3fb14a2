@tool
class_name WealdPlant
extends Node3D
## A lone tree or prop, which moves in [WealdWind].


func _ready() -> void:
	for level: Node in get_node(^"levels").get_children():
		if level is MeshInstance3D:
			WealdShading.adopt_mesh(level.mesh)


func _process(delta: float) -> void:
	WealdShading.start_frame(delta, WealdShading.camera_of(self))
