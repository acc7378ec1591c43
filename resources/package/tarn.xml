<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tarn-map">
    <comment>Tarn map</comment>
    <sub-class-of type="application/xml"/>
    <icon name="tarn"/>
    <glob pattern="*.tarn"/>
  </mime-type>
  <mime-type type="application/x-tarn-definition">
    <comment>Tarn entity definition</comment>
    <sub-class-of type="application/xml"/>
    <icon name="tarn"/>
    <glob pattern="*.edef"/>
  </mime-type>
  <mime-type type="application/x-tarn-tileset">
    <comment>Tarn tileset</comment>
    <sub-class-of type="application/xml"/>
    <icon name="tarn"/>
    <glob pattern="*.tileset"/>
  </mime-type>
</mime-info>
