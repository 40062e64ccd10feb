"""Stands in for the kubelet, so that a pod's own command can run on this machine."""

import re


class LocalPod:
    """A pod's variables and files, made in a local folder as a kubelet would make them.

    `moved` maps the cluster's addresses to local ones. Mounts are moved into the folder.
    """

    def __init__(self, release, pod, folder, moved=()):
        (self.container,) = pod["spec"]["containers"]
        self.moved = dict(moved)
        volumes = {volume["name"]: volume for volume in pod["spec"].get("volumes", [])}
        for mount in self.container.get("volumeMounts", []):
            place = folder / mount["name"]
            place.mkdir(parents=True)
            self.moved[mount["mountPath"]] = str(place)
        for mount in self.container.get("volumeMounts", []):
            for name, text in _files(release, volumes[mount["name"]]).items():
                (folder / mount["name"] / name).write_text(self.localise(text))
        self.variables = {v["name"]: _value(release, v) for v in self.container["env"]}
        self.environment = {name: self.localise(text) for name, text in self.variables.items()}

    def localise(self, text):
        if not self.moved:
            return text
        places = "|".join(map(re.escape, sorted(self.moved, key=len, reverse=True)))
        return re.sub(places, lambda found: self.moved[found[0]], text)

    def command(self, words):
        return [self.localise(word) for word in words]


def _value(release, variable):
    if "valueFrom" not in variable:
        return variable.get("value", "")  # the API server leaves an empty one out
    reference = variable["valueFrom"]["secretKeyRef"]
    return release.texts("secrets", reference["name"])[reference["key"]]


def _files(release, volume):
    if "configMap" in volume:
        return release.texts("configmaps", volume["configMap"]["name"])
    if "secret" in volume:
        texts = release.texts("secrets", volume["secret"]["secretName"])
        return {item["path"]: texts[item["key"]] for item in volume["secret"]["items"]}
    return {}
