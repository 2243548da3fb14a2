/* For the modules whose source changes while it is shown. A page leaves it out, and so all the code
 * that follows an edit. */
#include "platform/browser/viewer.h"

/* Brings what is shown to the draft. */
EXPORTED bool viewer_update(Viewer *viewer) {
    if (!weald_view_update(viewer->view, viewer->world, viewer->draft, &viewer->error)) {
        return false;
    }
    viewer_accept_draft(viewer);
    return true;
}
