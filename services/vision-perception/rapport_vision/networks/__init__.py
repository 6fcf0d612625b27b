"""Google's pose and face models, run on LiteRT.

MediaPipe's own runtime reports usage to Google and has no switch for it, so the steps around the
models (anchors, crops, smoothing) are done here. LiteRT has no network code.
"""
