# Making, comparing and undoing changes.
gatehouse_layer(views_changes
    USES gatehouse_views_kit)
