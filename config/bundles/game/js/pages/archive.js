import{page as o}from"./site.js";import{reloadUnlessToday as r}from"./site.js";r(o.today);
