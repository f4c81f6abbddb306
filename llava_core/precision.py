"""The type that the models compute in."""

import torch


def fastest_type(device: torch.device) -> torch.dtype:
    """bfloat16 on an accelerator and on a CPU with instructions for it, or else float32."""
    is_fast = device.type != "cpu" or torch.cpu.get_capabilities().get("avx512_bf16")
    return torch.bfloat16 if is_fast else torch.float32
