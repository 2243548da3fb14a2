@tool
class_name WealdWind
## The one wind, which moves the grass, flowers, trees, water and clouds of every wood and plant.
##
## A [WealdWood] sets it to its scene's wind on entering the tree. Change it at any time after that:
## [codeblock]
## WealdWind.speed = 12.0
## [/codeblock]

## The shaders round every rate to a whole number of cycles in this many seconds.
const CLOCK_PERIOD := 1024.0
## Metres over which both the gusts and the clouds repeat.
const _TRAVEL_PERIOD := 24576.0

## The mean speed, in m/s.
static var speed := 4.0
## Where it blows to, in degrees from +Z toward +X.
static var direction := 0.0
## How far gusts stray from the mean, from 0 to 1.
static var gust := 0.7
## A factor for how far it moves plants.
static var strength := 1.0
## The time by which plants move, in seconds. It stops while the scene tree is paused.
static var clock := 0.0

# These are added to in every frame, which needs more precision than a Vector2 has.
static var _travel_x := 0.0
static var _travel_z := 0.0


## The unit vector along x and z toward which it blows.
static func downwind() -> Vector2:
	return Vector2(sin(deg_to_rad(direction)), cos(deg_to_rad(direction)))


## How far the air has moved along x and z, in metres.
static func travel() -> Vector2:
	return Vector2(_travel_x, _travel_z)


## Moves time on. Weald's nodes do this once in each frame.
static func advance(seconds: float) -> void:
	var moved := downwind() * speed * seconds
	clock = fposmod(clock + seconds, CLOCK_PERIOD)
	_travel_x = wrapf(_travel_x + moved.x, -0.5 * _TRAVEL_PERIOD, 0.5 * _TRAVEL_PERIOD)
	_travel_z = wrapf(_travel_z + moved.y, -0.5 * _TRAVEL_PERIOD, 0.5 * _TRAVEL_PERIOD)
