<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.gatehouse.Gatehouse</id>
  <name>Gatehouse</name>
  <summary>See and change what the NGINX Ingress Controller really does</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>Apache-2.0</project_license>
  <description>
    <p>
      Gatehouse watches a Kubernetes cluster and shows which Ingresses, VirtualServers, Policies, certificates,
      endpoints and health checks are in force, and why. It previews, applies and undoes changes, and has a read-only
      mode for reviewers.
    </p>
  </description>
  <launchable type="desktop-id">gatehouse.desktop</launchable>
  <provides>
    <binary>gatehouse</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
