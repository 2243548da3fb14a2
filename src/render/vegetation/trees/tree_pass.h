/* Draws the trees of every layer: each as the mesh that its size on screen calls for, or as an
 * impostor. Through each change, one level's leaf cards go one by one as the next level's come. */
#pragma once

#include "render/frame/frame.h"

typedef struct TreePass TreePass;

/* With `only`, draws that layer alone. It shares what it can with `earlier`, which may be NULL, and
 * whose layers must still exist. Bake it before it is drawn. */
TreePass *tree_pass_create(const Frame *frame, const Layer *only, const TreePass *earlier,
                           weald_error *error);

/* Bakes the level views of the impostors that it lacks, which may spoil the earlier pass's. The
 * programs must be ready. */
void tree_pass_bake(TreePass *pass, Frame *frame);

bool tree_pass_gather(TreePass *pass, Frame *frame, weald_error *error);

/* Bakes any further views that the gathered trees need. It must come before the frame's instances
 * are uploaded. */
void tree_pass_finish_impostors(TreePass *pass, Frame *frame);

void tree_pass_draw(const TreePass *pass, Frame *frame, ViewId view);
void tree_pass_draw_impostors(const TreePass *pass, Frame *frame, ViewId view);

/* How many trees stand in the camera's view. It looks at each, so keep it out of the frame. */
size_t tree_pass_count_seen(const TreePass *pass, const Frame *frame);

/* Leaves what it shares with `survivor`, which may be NULL. */
void tree_pass_destroy(TreePass *pass, const TreePass *survivor);
