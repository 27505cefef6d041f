// Shows a page step by step.
