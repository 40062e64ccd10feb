"""The store on one Redis, a Sentinel service or a Cluster."""
