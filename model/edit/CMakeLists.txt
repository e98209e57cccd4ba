# Fixes and merges. They yield manifests, and write nothing.
gatehouse_layer(edit
    USES gatehouse_change)
