"""What the coach knows of exercises, objects and topics. It knows nothing of a visit."""
