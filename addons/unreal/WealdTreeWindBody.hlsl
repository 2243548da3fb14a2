// Sways a tree from `weald export` as Weald does. This is the body of a function: in Unreal, paste
// it all into a Custom node whose output is Float 3. It has not been run in Unreal or Unity.
// Weald's docs/engines.md has the wiring, and docs/gltf/trees.md explains the formulas.
//
// Vectors are in the mesh's own space and the engine's units, and so is the result: an offset to
// add to the vertex.
//   Position  of the vertex
//   Downwind  the way that the wind blows, of any length
//   Speed     of the wind, m/s; 18 is a gale
//   Limb, Leaf, PivotXY, PivotZ   TEXCOORD_2 to TEXCOORD_5, as they are in the file
//   Height    the mesh's extras.weald.height, m
//   Scale     of this instance
//   Seconds
//   Phase     radians; any number that differs between neighbours

// Between the engine's axes and the file's, either way. These are Unreal's.
#ifndef WEALD_SWAP_AXES
#define WEALD_SWAP_AXES(v) (v).xzy
#define WEALD_UNITS_PER_METRE 100.0
#endif

const float Tau = 6.2831853;
const float GaleSpeed = 18.0;   // m/s
const float MostStir = 2.0;     // times a gale's
const float GaleLean = 0.16;    // radians at the top of a tree of the usual height
const float MostLean = 0.7;     // radians
const float UsualHeight = 12.0; // m; taller trees are stiffer and slower
const float TrunkHertz = 0.3;
const float LimbHertz = 0.55;
const float FlutterHertz = 2.75;
const float LimbSwing = 0.04;     // of the tree's height, at a limb's end in a gale
const float FlutterReach = 0.006; // the same, at a card's tip
const float3 Up = float3(0.0, 1.0, 0.0);

float3 rest = WEALD_SWAP_AXES(Position) / WEALD_UNITS_PER_METRE;
float3 along = WEALD_SWAP_AXES(Downwind) * float3(1.0, 0.0, 1.0);
along /= max(length(along), 1e-6);
float3 across = cross(Up, along);
float stir = min(Speed / GaleSpeed, MostStir);
float quickness = sqrt(UsualHeight / max(Height * Scale, 1.0));

// An importer that keeps only four sets leaves the pivot's x at 0, which no real one has. A place
// on the trunk below the vertex then stands in for it.
float3 pivot = (4.0 * float3(PivotXY.x, PivotXY.y, PivotZ.x) - 2.0) * Height;
pivot = PivotXY.x > 0.0 ? pivot : Up * 0.6 * rest.y;

// A limb leans downwind and swings in a figure of eight, at a fixed distance from its pivot.
float limbClock = Tau * LimbHertz * quickness * Seconds + Phase;
float angle = limbClock + Tau * Limb.y;
float push = 0.4 + 0.6 * sin(angle);
float wander = 0.5 * sin(0.5 * limbClock + 3.0 * Tau * Limb.y);
float3 swing = along * push + across * wander + Up * 0.5 * cos(angle);
float3 arm = rest - pivot;
float3 swung = arm + swing * (Limb.x * LimbSwing * Height * stir);
float3 moved = pivot + swung * sqrt((dot(arm, arm) + 1e-8) / (dot(swung, swung) + 1e-8));

// Leaves tremble even in a light air, hence the root.
float beat = Tau * (Seconds * FlutterHertz + Leaf.y);
float3 tremble = float3(sin(beat), cos(beat), 0.5 * sin(2.0 * beat));
moved += tremble * Leaf.x * sqrt(stir) * FlutterReach * min(Height, UsualHeight);

// The trunk bends more the higher up it is. It rocks about its lean, and a little to each side.
float rock = Tau * TrunkHertz * quickness * Seconds + Phase;
float3 lean = along * (1.0 + 0.35 * sin(rock)) + across * 0.2 * sin(0.73 * rock);
lean *= GaleLean * Speed / GaleSpeed * min(quickness, 2.0);
lean *= rsqrt(1.0 + dot(lean, lean) / (MostLean * MostLean)) * max(rest.y / Height, 0.0);
float4 turn = normalize(float4(0.5 * cross(Up, lean), 1.0));
moved += 2.0 * cross(turn.xyz, cross(turn.xyz, moved) + turn.w * moved);

return WEALD_SWAP_AXES(moved - rest) * WEALD_UNITS_PER_METRE;
