"""Reads a hand from a photo. Only a server has this package: see docs/photo.md."""

import os

# ONNX Runtime otherwise reports its use to Microsoft. It reads this as it is imported.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
