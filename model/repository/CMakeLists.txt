# Folders, kustomizations, charts, Terraform's JSON and Git revisions, turned into manifests and a State.
gatehouse_layer(repository
    USES gatehouse_cluster gatehouse_system)
