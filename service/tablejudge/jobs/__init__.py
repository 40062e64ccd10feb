"""What a worker does with nobody looking: it plays due moves and delivers webhooks."""
