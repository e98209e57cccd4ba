# The main window, which hosts the features, and the ways from one cluster to another.
gatehouse_layer(views_shell
    USES
        gatehouse_views_overview
        gatehouse_views_routes
        gatehouse_views_certificates
        gatehouse_views_backends
        gatehouse_views_workloads
        gatehouse_views_vclusters
        gatehouse_views_changes
        gatehouse_views_controller
        gatehouse_views_observing
        gatehouse_views_connections)
