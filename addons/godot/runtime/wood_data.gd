@tool
class_name WealdWoodData
extends Resource
## What the importer read from a wood's file, from which a [WealdWood] builds its nodes.

@export var wind_map: Image
@export var noise_map: Image
@export var daylight: WealdDaylightData
## Null in a file that has only plants.
@export var ground: WealdGroundData
@export var scatters: Array[WealdScatterData]
## Copies of the trees, which stand on the backdrop.
@export var backdrop_trees: Array[WealdScatterData]
@export var litter: Array[WealdLitterData]
