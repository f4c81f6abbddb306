"""The networks in torch, for training. Reading a picture runs their exported graphs instead."""
