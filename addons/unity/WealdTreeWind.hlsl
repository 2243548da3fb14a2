// Sways a tree from `weald export`. For Unity, name this file in a Custom Function node; for
// Unreal, paste the function's body into a Custom node. docs/engines.md has the wiring.
//
// Vectors are on the world's axes, whichever way those point.
//   Position  from the tree's foot to the vertex, m
//   Up        unit length
//   Limb      TEXCOORD_2 as it is in the file: swing and phase. Unity's importers store 1 - y.
//   Leaf      TEXCOORD_3, likewise: flutter and phase
//   Height    of the tree as it stands, m
//   Velocity  of the wind, m/s; 18 is a gale
//   Phase     radians; any number that differs between neighbours
//   Offset    to add to the vertex, m
#ifndef WEALD_TREE_WIND
#define WEALD_TREE_WIND

void WealdTreeWind_float(float3 Position, float3 Up, float2 Limb, float2 Leaf, float Height,
                         float3 Velocity, float Seconds, float Phase, out float3 Offset) {
    const float Tau = 6.2831853;
    const float GaleSpeed = 18.0;   // m/s
    const float GaleLean = 0.16;    // radians at the top of a tree of the usual height
    const float UsualHeight = 12.0; // m; taller trees are stiffer and slower
    const float TrunkHertz = 0.3;
    const float LimbHertz = 0.55;
    const float FlutterHertz = 2.75;
    const float LimbSwing = 0.04;     // of the tree's height, at a limb's end in a gale
    const float FlutterReach = 0.006; // the same, at a card's tip

    float3 gale = Velocity / GaleSpeed;
    float3 across = cross(Up, gale);
    float altitude = dot(Position, Up);
    float quickness = sqrt(UsualHeight / max(Height, 1.0));

    // A limb leans downwind, and nods and swings in a figure of eight. It keeps its distance from a
    // place on the trunk below it, so that it hardly stretches.
    float limbClock = Tau * LimbHertz * quickness * Seconds + Phase;
    float angle = limbClock + Tau * Limb.y;
    float push = 0.4 + 0.6 * sin(angle);
    float wander = 0.5 * sin(0.5 * limbClock + 3.0 * Tau * Limb.y);
    float3 swing = gale * push + across * wander + Up * length(gale) * 0.5 * cos(angle);
    float3 pivot = Up * 0.6 * altitude;
    float3 arm = Position - pivot;
    float3 swung = arm + swing * Limb.x * LimbSwing * Height;
    float3 moved = pivot + swung * sqrt((dot(arm, arm) + 1e-8) / (dot(swung, swung) + 1e-8));

    // Leaves tremble even in a light air, hence the root.
    float beat = Tau * (Seconds * FlutterHertz + Leaf.y);
    float3 tremble = float3(sin(beat), cos(beat), 0.5 * sin(2.0 * beat));
    moved += tremble * Leaf.x * sqrt(length(gale)) * FlutterReach * min(Height, UsualHeight);

    // The trunk bends more the higher up it is. It rocks about its lean, and a little to each side.
    float rock = Tau * TrunkHertz * quickness * Seconds + Phase;
    float3 lean = gale * (1.0 + 0.35 * sin(rock)) + across * 0.2 * sin(0.73 * rock);
    lean *= GaleLean * min(quickness, 2.0) * max(altitude, 0.0) / Height;
    float4 turn = normalize(float4(0.5 * cross(Up, lean), 1.0));
    moved += 2.0 * cross(turn.xyz, cross(turn.xyz, moved) + turn.w * moved);

    Offset = moved - Position;
}

#endif
