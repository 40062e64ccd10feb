apiVersion: v2
name: tablejudge
description: A referee for tabletop games, as a REST service
type: application
version: 0.2.0
appVersion: "0.2.0"
kubeVersion: ">=1.25.0-0"
