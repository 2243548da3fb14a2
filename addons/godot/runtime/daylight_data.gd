@tool
class_name WealdDaylightData
extends Resource
## A scene's sun, sky and haze, and how its picture is exposed.

## Those of daylight.gdshaderinc, in the wood's space.
@export var uniforms: Dictionary
## A factor.
@export var exposure: float
@export var bloom: float
## The slices of a 3D table that turns Godot's Reinhard tone curve into Weald's curve and grading.
@export var grading: Array[Image]
