"""Convolutions in bfloat16, for Arm processors. There PyTorch has a fast forward pass but no fast backward one."""

from types import MethodType
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional


def packed(tensor: Tensor) -> Tensor:
    return tensor.to(torch.bfloat16, memory_format=torch.channels_last)


class Convolution(torch.autograd.Function):
    """Both gradients are written as forward operations: a convolution and a product of matrices."""

    @staticmethod
    def forward(context: Any, inputs: Tensor, weight: Tensor, stride: int) -> Tensor:
        inputs, weight = packed(inputs), packed(weight)
        context.save_for_backward(inputs, weight)
        context.stride = stride
        return functional.conv2d(inputs, weight, stride=stride, padding=weight.shape[-1] // 2).float()

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor | None, Tensor, None]:
        (inputs, weight), stride, gradient = context.saved_tensors, context.stride, packed(gradient)
        outputs, channels, size, _ = weight.shape
        padded = functional.pad(inputs.permute(0, 2, 3, 1), (0, 0, *[size // 2] * 4))
        windows = padded.unfold(1, size, stride).unfold(2, size, stride).permute(0, 1, 2, 4, 5, 3)
        of_weight = gradient.permute(1, 0, 2, 3).reshape(outputs, -1) @ windows.reshape(-1, size * size * channels)
        of_weight = of_weight.view(outputs, size, size, channels).permute(0, 3, 1, 2).float()
        if not context.needs_input_grad[0]:
            return None, of_weight, None
        if stride > 1:
            spread = packed(gradient.new_zeros(len(inputs), outputs, *inputs.shape[2:]))
            spread[:, :, ::stride, ::stride] = gradient
            gradient = spread
        of_inputs = functional.conv2d(gradient, packed(weight.transpose(0, 1).flip(2, 3)), padding=size // 2)
        return of_inputs.float(), of_weight, None


def convolve(layer: nn.Conv2d, inputs: Tensor) -> Tensor:
    outputs = Convolution.apply(inputs, layer.weight, layer.stride[0])
    return outputs if layer.bias is None else outputs + layer.bias.view(-1, 1, 1)


def use_bfloat(network: nn.Module) -> None:
    for layer in network.modules():
        if isinstance(layer, nn.Conv2d):
            layer.forward = MethodType(convolve, layer)
