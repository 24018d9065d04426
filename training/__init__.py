"""Trains the two networks that read a photo: `python -m training`. See docs/photo.md."""

import os

os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # or ONNX Runtime reports its use to Microsoft
