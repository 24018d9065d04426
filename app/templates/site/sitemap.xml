<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">
{% for addresses in pages %}
{% for language in languages %}
<url>
<loc>{{ addresses[language] }}</loc>
{% for other, address in addresses.items() %}
<xhtml:link rel="alternate" hreflang="{{ other }}" href="{{ address }}"/>
{% endfor %}
</url>
{% endfor %}
{% endfor %}
</urlset>
