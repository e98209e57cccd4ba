# Virtual clusters.
gatehouse_layer(views_vclusters
    USES gatehouse_views_kit)
