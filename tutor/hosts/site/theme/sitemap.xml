{# Pages are swapped by navigation.js, which needs no list of addresses. #}<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9"/>
