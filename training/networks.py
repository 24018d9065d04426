"""The finder, which marks where tiles are, and the namer, which says what one is. Both start as ResNet-18."""

import timm
import torch
from torch import Tensor, nn
from torch.nn import functional

from training.photos import CLASSES


def resnet() -> nn.Module:
    return timm.create_model("resnet18.a1_in1k", pretrained=True)


class Stem(nn.Module):
    """ResNet's first layer, which sees edges and colours well enough as it is. It takes RGB from 0 to 255."""

    def __init__(self, source: nn.Module) -> None:
        super().__init__()
        self.convolution = nn.utils.fuse_conv_bn_eval(source.conv1.eval(), source.bn1.eval()).requires_grad_(False)

    def forward(self, pictures: Tensor) -> Tensor:
        return functional.max_pool2d(self.convolution((pictures - 115) / 58).relu(), 3, stride=2, padding=1)


def block(inputs: int, outputs: int, size: int) -> nn.Module:
    return nn.Sequential(nn.Conv2d(inputs, outputs, size, padding=size // 2, bias=False), nn.BatchNorm2d(outputs))


class Finder(nn.Module):
    """Gives for each 8 × 8 cell the logit of a tile's centre, the way to it, and the logarithm of its size."""

    def __init__(self) -> None:
        super().__init__()
        source = resnet()
        self.near = nn.Sequential(Stem(source), source.layer1, source.layer2)
        self.far = nn.Sequential(source.layer3[0], block(256, 64, 1), nn.Upsample(scale_factor=2))
        self.across = block(128, 64, 1)
        self.head = nn.Sequential(nn.ReLU(), block(64, 64, 3), nn.ReLU(), nn.Conv2d(64, 5, 1))
        self.head[-1].bias.data = torch.tensor([-3.0, 0, 0, 1.2, 1.4])

    def forward(self, pictures: Tensor) -> Tensor:
        near = self.near(pictures)
        return self.head(self.across(near) + self.far(near))


class Namer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        source = resnet()
        self.body = nn.Sequential(Stem(source), source.layer1, source.layer2, source.layer3)
        self.head = nn.Sequential(nn.Flatten(), nn.Dropout(0.15), nn.Linear(256 * 4 * 4, len(CLASSES)))

    def forward(self, pictures: Tensor) -> Tensor:
        return self.head(self.body(pictures))


def finder_loss(output: Tensor, target: Tensor) -> Tensor:
    """A focal loss on the heat, as in CenterNet, and the error of the box in the cells near each centre."""
    heat, trusted, logit = target[:, 0], target[:, 5], output[:, 0]
    is_centre, chance = heat > 0.999, logit.sigmoid()
    missed = -functional.logsigmoid(logit) * (1 - chance) ** 2
    false = -functional.logsigmoid(-logit) * chance**2 * (1 - heat) ** 4 * trusted
    weight = heat * (heat > 0.3)
    error = (output[:, 1:] - target[:, 1:5]).abs() * torch.tensor([1, 1, 2, 2]).view(4, 1, 1)
    centres = torch.where(is_centre, missed, false).sum() / is_centre.sum().clamp(min=1)
    return centres + (error.sum(dim=1) * weight).sum() / weight.sum().clamp(min=1)


def namer_loss(output: Tensor, target: Tensor) -> Tensor:
    return functional.cross_entropy(output, target, label_smoothing=0.03)
