<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-fuzzyloom">
    <comment>Fuzzyloom project</comment>
    <sub-class-of type="application/zip"/>
    <icon name="fuzzyloom"/>
    <glob pattern="*.fuzzyloom"/>
  </mime-type>
</mime-info>
