"""As much of the Hugging Face Hub as deploying and backing up use, behind the real client."""

import json
import re
from base64 import b64decode
from collections import defaultdict
from hashlib import sha1

import httpx2


class Hub:
    """Holds one repository. `said` has the JSON that was sent to each of its settings."""

    def __init__(self):
        self.files = {}
        self.said = defaultdict(list)
        self.private = True
        self.runtime = {"stage": "RUNNING", "hardware": {"requested": "cpu-basic"}}
        self.failure = None
        self.is_free = False

    def client(self):
        return httpx2.Client(transport=httpx2.MockTransport(self._answer))

    def _answer(self, request):
        if self.failure:
            return httpx2.Response(self.failure, json={"error": "No."})
        path, body = request.url.path, request.read()
        if file := re.search(r"/resolve/\w+/(.+)", path):
            data = self.files[file[1]]
            headers = {"ETag": sha1(data).hexdigest(), "X-Repo-Commit": self._head()}
            return httpx2.Response(200, content=data, headers=headers)
        kind, _, rest = path.removeprefix("/api/").partition("/")
        name = "/".join(rest.split("/")[:2])
        action = (rest.split("/")[2:] or [kind])[0]
        if action == "commit":
            self._commit(map(json.loads, body.splitlines()))
            commit = f"{request.url.join('/')}{kind}/{name}/commit/{self._head()}"
            return httpx2.Response(200, json={"commitUrl": commit, "commitOid": self._head()})
        sent = json.loads(body) if body else None
        if self.is_free and action == "repos" and sent.get("hardware") != "zero-a10g":
            return httpx2.Response(402, json={"error": "Payment required."})
        if self.is_free and action == "spaces" and not self.said["repos"]:
            return httpx2.Response(404, json={"error": "Repository not found"})
        if self.is_free and action == "repos":
            self.runtime["hardware"]["requested"] = sent["hardware"]
        if request.method != "GET":
            self.said[action].append(sent)
        return httpx2.Response(200, json=self._reply(request.url.join("/"), action, name, sent))

    def _reply(self, root, action, name, sent):
        match action:
            case "repos":
                return {"url": f"{root}{sent['type']}s/{sent['organization']}/{sent['name']}"}
            case "preupload":
                plain = {"uploadMode": "regular", "shouldIgnore": False}
                return {"files": [{"path": file["path"], **plain} for file in sent["files"]]}
            case "tree":
                return [
                    {"type": "file", "path": path, "size": len(data), "oid": sha1(data).hexdigest()}
                    for path, data in self.files.items()
                ]
            case "runtime" | "hardware":
                return self.runtime
            case "buckets":
                about = {"createdAt": "2026-01-01T00:00:00.000Z", "size": 0, "totalFiles": 0}
                return {"id": name, "url": f"{root}buckets/{name}", "private": self.private} | about
            case "datasets" | "spaces" | "revision":
                return {"id": name, "private": self.private, "sha": self._head()}
        return {}

    def _commit(self, lines):
        for line in lines:
            if line["key"] == "file":
                self.files[line["value"]["path"]] = b64decode(line["value"]["content"])
            elif line["key"] == "deletedFile":
                del self.files[line["value"]["path"]]

    def _head(self):
        return sha1(
            repr({path: hash(data) for path, data in self.files.items()}).encode()
        ).hexdigest()
