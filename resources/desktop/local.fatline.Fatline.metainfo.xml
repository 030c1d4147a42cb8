<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.fatline.Fatline</id>
  <name>Fatline</name>
  <summary>Preview, build and inspect GPU offload programs</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>Apache-2.0</project_license>
  <description>
    <p>
      Fatline builds HIP, CUDA and OpenMP offload programs with clang, hipcc or nvcc. It shows every command of the job graph before
      it runs, and checks each link, so a build that would succeed with kernels missing fails, and says why.
    </p>
    <ul>
      <li>Choose GPUs, optimisation levels and device-linker arguments</li>
      <li>Read the diagnostics of all GPUs as one list</li>
      <li>Inspect and compare the device images and kernels of any binary</li>
    </ul>
  </description>
  <launchable type="desktop-id">fatline-gui.desktop</launchable>
  <provides>
    <binary>fatline</binary>
    <binary>fatline-gui</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@PROJECT_VERSION@" date="@release_date@"/>
  </releases>
</component>
