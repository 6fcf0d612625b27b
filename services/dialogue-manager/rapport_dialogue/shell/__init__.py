"""What the service needs round the pure core: checkpoints, resending, measuring."""
